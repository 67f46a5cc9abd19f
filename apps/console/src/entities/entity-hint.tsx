import type { ReactNode } from "react";
import type { EntityHintFragment } from "../api/generated.ts";
import { attributePairs, counted, humanise } from "../ui/words.ts";
import classes from "./entities.module.css";
import { TypeDot } from "./type-dot.tsx";

/** An entity with enough about it to tell it from a namesake. */
export function EntityHint({ entity }: { entity: EntityHintFragment }): ReactNode {
  const hints = hintsOf(entity).join(" · ");
  return (
    <span className={classes.hint}>
      <TypeDot type={entity.type} />
      <strong>{entity.name}</strong>
      <small>
        {entity.type} · {counted(entity.ever.totalCount, "fact")}
      </small>
      <span title={hints}>{hints || "Nothing else is known"}</span>
    </span>
  );
}

function hintsOf({ id, name, aliases, attributes, current, ever }: EntityHintFragment): string[] {
  const facts = (current.nodes.length > 0 ? current : ever).nodes.map(({ subject, relation, object, validity }) => {
    const text = subject.id === id ? `${humanise(relation)} ${object.name}` : `${subject.name} (${humanise(relation)})`;
    return validity === "VALID" ? text : `${validity === "UPCOMING" ? "later" : "earlier"}: ${text}`;
  });
  const others = aliases.filter((alias) => alias !== name).map((alias) => `also “${alias}”`);
  return [...new Set([...others.slice(0, 1), ...facts, ...attributePairs(attributes).map((pair) => pair.join(": "))])];
}
