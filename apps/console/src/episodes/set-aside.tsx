import type { ReactNode } from "react";
import { Card } from "../ui/page.tsx";
import { attributePairs, formatValue, humanise } from "../ui/words.ts";
import classes from "./episodes.module.css";

export function SetAside({ claims }: { claims: readonly { reason: string; claim: unknown }[] }): ReactNode {
  return (
    <Card title="Set aside" hint="The model proposed these, and they were not recorded">
      <ul className={classes.aside}>
        {claims.map(({ reason, claim }) => (
          <li key={JSON.stringify([reason, claim])}>
            <strong>{describe(claim)}</strong>
            <span>{reason}</span>
          </li>
        ))}
      </ul>
    </Card>
  );
}

/** A claim that was set aside can have any shape, since its shape may be what was wrong with it. */
function describe(claim: unknown): string {
  const { subject, relation, object, quote } = (claim ?? {}) as Record<string, unknown>;
  if (!subject || !object || typeof relation !== "string") {
    return attributePairs(claim)
      .map((pair) => pair.join(": "))
      .join("; ");
  }
  const words = `${formatValue(subject)} ${humanise(relation)} ${formatValue(object)}`;
  return quote ? `${words}, from “${formatValue(quote)}”` : words;
}
