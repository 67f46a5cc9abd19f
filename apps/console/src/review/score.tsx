import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import type { DecisionInFullFragment } from "../api/generated.ts";
import { formatSigned } from "../ui/signed.ts";
import classes from "./review.module.css";
import { formatScore } from "./wording.ts";

/** Each piece of evidence as a bar, to the left against the merge and to the right for it. */
export function Score({ decision: { score, signals } }: { decision: DecisionInFullFragment }): ReactNode {
  const widest = Math.max(1, ...signals.map(({ weight }) => Math.abs(weight)));
  return (
    <>
      {score !== null && (
        <Text size="sm" mb={6}>
          <strong>{formatScore(score)}</strong> likely to be the same
        </Text>
      )}
      <ul className={classes.signals}>
        {signals.map(({ kind, weight, detail }) => (
          <li key={kind + detail}>
            <span>
              {kind === "PRIOR" && "Before any evidence. "}
              {detail}
            </span>
            <span className={classes.balance}>
              <i data-against={weight < 0 || undefined} style={{ width: `${(50 * Math.abs(weight)) / widest}%` }} />
            </span>
            <span>{formatSigned(weight, 1)}</span>
          </li>
        ))}
      </ul>
      <Text size="xs" c="dimmed" mt={6}>
        Each +1 doubles the odds, and each −1 halves them.
      </Text>
    </>
  );
}
