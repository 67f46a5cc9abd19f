import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ImportScreen } from "../../import/import-screen.tsx";

export const metadata: Metadata = { title: "Import" };

export default function Route(): ReactNode {
  return <ImportScreen />;
}
