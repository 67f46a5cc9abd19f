import type { ReactNode } from "react";
import { PageHeader } from "../ui/page.tsx";

export default function Route(): ReactNode {
  return <PageHeader title="Overview" />;
}
