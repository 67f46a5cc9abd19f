import type { Ruling } from "../ruling.ts";

const by = "Tilda Rendall";

/** The Gazette's editor makes a start on the review queue. */
export const verdicts: readonly Ruling[] = [
  {
    date: "2025-07-08T14:00:00Z",
    scene: "2021-06-14",
    about: "Thomas Reyk",
    verdict: "APPROVE",
    by,
    note: "The clerk put an h in Tomas.",
  },
  {
    date: "2025-07-08T14:04:00Z",
    scene: "2023-04-17",
    about: "WORKS_AT",
    verdict: "APPROVE",
    by,
    note: "She did leave Tidewell then. I broke the story.",
  },
  {
    date: "2025-07-08T14:09:00Z",
    scene: "2025-07-07T10:05:00Z",
    about: "WORKS_AT",
    quoting: "Dmitri Volsky",
    verdict: "NEW_IS_WRONG",
    by,
    note: "He is still at the distillery. He only delivers to the Trust.",
  },
];
