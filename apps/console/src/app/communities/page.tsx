import type { Metadata } from "next";
import type { ReactNode } from "react";
import { CommunitiesScreen } from "../../communities/communities-screen.tsx";

export const metadata: Metadata = { title: "Communities" };

export default function Route(): ReactNode {
  return <CommunitiesScreen />;
}
