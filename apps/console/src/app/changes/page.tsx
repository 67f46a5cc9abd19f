import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ChangesScreen } from "../../changes/changes-screen.tsx";

export const metadata: Metadata = { title: "Changes" };

export default function Route(): ReactNode {
  return <ChangesScreen />;
}
