import dynamic from "next/dynamic";

/** With its dialogs, it is too much to load before a fact is opened. */
export const FactDetails = dynamic(async () => (await import("./fact-details.tsx")).FactDetails, { ssr: false });
