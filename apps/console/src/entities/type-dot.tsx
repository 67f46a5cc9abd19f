import type { ReactNode } from "react";
import { useVocabulary } from "../shell/vocabulary.ts";
import classes from "./entities.module.css";

export function TypeDot({ type }: { type: string }): ReactNode {
  return <span className={classes.dot} style={{ background: useVocabulary().colourOf(type) }} title={type} />;
}
