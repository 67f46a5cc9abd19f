import { Anchor } from "@mantine/core";
import { type CSSProperties, type ReactNode, useMemo, useState } from "react";
import { TypeDot } from "../entities/type-dot.tsx";
import { formatCount, humanise } from "../ui/words.ts";
import { Lines } from "./lines.tsx";
import { ANY, type Bundle, bundlesOf, type Model, typeLabel } from "./model.ts";
import classes from "./ontology.module.css";
import { useOntologyView } from "./view.ts";

/** A box with more relations than this lists them as a bar chart. */
const MOST_IN_LINE = 8;
const MOST_IN_BOX = 20;

/** Reads from left to right, as a fact does: the subject's type, the relation, the object's type. */
export function Diagram({ model }: { model: Model }): ReactNode {
  const [{ type, relation, filter }] = useOntologyView();
  const [pointed, setPointed] = useState<string>();
  const bundles = useMemo(() => {
    const text = humanise(filter.trim());
    const shown = model.relations.filter(
      ({ name, from, to }) =>
        humanise(name).includes(text) && (type === null || [...from, ...to].some((end) => end === type || end === ANY)),
    );
    return bundlesOf(shown, [...model.types.map(({ name }) => name), ANY]);
  }, [model, type, filter]);
  const lit = bundles.find(({ key, relations }) =>
    pointed ? key === pointed : relations.some(({ name }) => name === relation),
  );
  return (
    <div className={classes.diagram}>
      <Lines bundles={bundles} lit={lit?.key} />
      <h2>Subject</h2>
      <h2>Relation, and its facts on this date</h2>
      <h2>Object</h2>
      <Types side="from" model={model} bundles={bundles} />
      <ul className={classes.bundles} aria-label="Relations">
        {bundles.length === 0 && (
          <li>
            <span />
            <div>No relation matches.</div>
          </li>
        )}
        {bundles.map((bundle) => (
          <li
            key={bundle.key}
            data-box={bundle.key}
            aria-label={`From ${bundle.from.map(typeLabel).join(" or ")} to ${bundle.to.map(typeLabel).join(" or ")}`}
            onMouseEnter={() => setPointed(bundle.key)}
            onMouseLeave={() => setPointed(undefined)}
            onFocus={() => setPointed(bundle.key)}
            onBlur={() => setPointed(undefined)}
          >
            <Dots types={bundle.from} />
            <Relations bundle={bundle} />
            <Dots types={bundle.to} />
          </li>
        ))}
      </ul>
      <Types side="to" model={model} bundles={bundles} />
    </div>
  );
}

/** The left side has every type, so that each can be chosen. The right has only those that a line reaches. */
function Types({ side, model, bundles }: { side: "from" | "to"; model: Model; bundles: readonly Bundle[] }): ReactNode {
  const [view, setView] = useOntologyView();
  const reached = new Set(bundles.flatMap((bundle) => bundle[side]));
  return (
    <ul className={classes.types} aria-label={side === "from" ? "Types" : "Types of objects"}>
      {model.types
        .filter(({ name }) => side === "from" || reached.has(name))
        .map(({ name, count }) => (
          <li key={name} data-box={`${side} ${name}`}>
            <button
              type="button"
              title={name}
              aria-pressed={view.type === name}
              onClick={() => setView({ type: view.type === name ? null : name, relation: null })}
            >
              <TypeDot type={name} /> <span>{name}</span> <Count count={count} />
            </button>
          </li>
        ))}
      {reached.has(ANY) && (
        <li data-box={`${side} ${ANY}`}>
          <i>{typeLabel(ANY)}</i>
        </li>
      )}
    </ul>
  );
}

function Relations({ bundle: { relations } }: { bundle: Bundle }): ReactNode {
  const [{ relation, all }, setView] = useOntologyView();
  const most = Math.max(1, ...relations.map(({ count }) => count ?? 0));
  return (
    <div data-ranked={relations.length > MOST_IN_LINE || undefined}>
      {relations.slice(0, all ? undefined : MOST_IN_BOX).map(({ name, count, ever }) => (
        <button
          key={name}
          type="button"
          aria-pressed={relation === name}
          style={{ "--share": `${(100 * (count ?? 0)) / most}%` } as CSSProperties}
          data-unused={ever === 0 || undefined}
          onClick={() => setView({ relation: relation === name ? null : name })}
        >
          <span>{humanise(name)}</span> <Count count={count} />
        </button>
      ))}
      {relations.length > MOST_IN_BOX && (
        <Anchor component="button" fz="xs" onClick={() => setView({ all: !all })}>
          {all ? `Show the ${MOST_IN_BOX} most used` : `Show all ${formatCount(relations.length)}`}
        </Anchor>
      )}
    </div>
  );
}

/** A box repeats the colours of its ends, so that it can be read without following a line. */
function Dots({ types }: { types: readonly string[] }): ReactNode {
  return (
    <span className={classes.dots}>
      {types.map((type) => (type === ANY ? <small key={type}>any</small> : <TypeDot key={type} type={type} />))}
    </span>
  );
}

function Count({ count }: { count: number | undefined }): ReactNode {
  return count !== undefined && <small>{formatCount(count)}</small>;
}
