import type { ReactNode } from "react";
import { Overview } from "../overview/overview.tsx";

export default function Route(): ReactNode {
  return <Overview />;
}
