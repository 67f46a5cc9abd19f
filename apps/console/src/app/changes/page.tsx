import type { Metadata } from "next";
import type { ReactNode } from "react";
import { PageHeader } from "../../ui/page.tsx";

export const metadata: Metadata = { title: "Changes" };

export default function Route(): ReactNode {
  return <PageHeader title="Changes" />;
}
