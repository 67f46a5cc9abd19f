import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Search } from "../../search/search.tsx";

export const metadata: Metadata = { title: "Search" };

export default function Route(): ReactNode {
  return <Search />;
}
