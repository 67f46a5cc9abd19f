import type { Metadata } from "next";
import type { ReactNode } from "react";
import { PageHeader } from "../../ui/page.tsx";

export const metadata: Metadata = { title: "Communities" };

export default function Route(): ReactNode {
  return <PageHeader title="Communities" />;
}
