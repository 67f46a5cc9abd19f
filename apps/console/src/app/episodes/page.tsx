import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Episodes } from "../../episodes/episodes.tsx";

export const metadata: Metadata = { title: "Episodes" };

export default function Route(): ReactNode {
  return <Episodes />;
}
