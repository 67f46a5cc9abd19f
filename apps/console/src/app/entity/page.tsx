import type { Metadata } from "next";
import type { ReactNode } from "react";
import { EntityScreen } from "../../entity/entity-screen.tsx";

export const metadata: Metadata = { title: "Entity" };

export default function Route(): ReactNode {
  return <EntityScreen />;
}
