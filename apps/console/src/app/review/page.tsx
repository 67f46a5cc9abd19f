import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Review } from "../../review/review.tsx";

export const metadata: Metadata = { title: "Review" };

export default function Route(): ReactNode {
  return <Review />;
}
