import type { ReactNode } from "react";
import { Console } from "../shell/console.tsx";

export default function Page(): ReactNode {
  return <Console />;
}
