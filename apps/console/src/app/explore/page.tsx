import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Explore } from "../../explore/explore.tsx";

export const metadata: Metadata = { title: "Explore" };

export default function Route(): ReactNode {
  return <Explore />;
}
