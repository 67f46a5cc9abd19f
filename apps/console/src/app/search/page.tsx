import type { Metadata } from "next";
import type { ReactNode } from "react";
import { PageHeader } from "../../ui/page.tsx";

export const metadata: Metadata = { title: "Search" };

export default function Route(): ReactNode {
  return <PageHeader title="Search" />;
}
