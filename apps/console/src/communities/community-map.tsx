import { useElementSize } from "@mantine/hooks";
import { type ReactNode, useMemo } from "react";
import type { CommunityCardFragment } from "../api/generated.ts";
import { colourAt } from "../shell/vocabulary.ts";
import { counted, formatCount } from "../ui/words.ts";
import classes from "./communities.module.css";
import { LABEL_HEIGHT, mapOf } from "./layout.ts";
import { useCommunity } from "./view.ts";

const MOST_DRAWN = 30;

export function CommunityMap({
  communities,
  total,
}: {
  communities: readonly CommunityCardFragment[];
  total: number;
}): ReactNode {
  const [chosen, choose] = useCommunity();
  const { ref, width, height } = useElementSize();
  const map = useMemo(
    () => (width > 0 ? mapOf(communities.slice(0, MOST_DRAWN), width, height) : null),
    [communities, width, height],
  );
  const ties = (map?.ties ?? []).map((tie) => ({
    ...tie,
    lit: [tie.from, tie.to].some(({ community }) => community.id === chosen),
  }));
  return (
    <div className={classes.map}>
      <div ref={ref}>
        <svg viewBox={map?.viewBox} role="img" aria-label="Map of the communities that are listed beside it">
          {ties
            .filter(({ main, lit }) => main || lit)
            .map(({ from, to, strength, lit }) => (
              <line
                key={from.community.id + to.community.id}
                x1={from.x}
                y1={from.y}
                x2={to.x}
                y2={to.y}
                strokeWidth={1 + 5 * strength}
                data-lit={lit || undefined}
              />
            ))}
          {map?.bubbles.map(({ community: { id, name, members }, label, radius, x, y }, index) => (
            // biome-ignore lint/a11y/noStaticElementInteractions: the keyboard chooses from the list.
            <g
              key={id}
              transform={`translate(${x} ${y})`}
              data-chosen={id === chosen || undefined}
              onClick={() => choose(id === chosen ? null : id)}
            >
              <title>{`${name}: ${counted(members.totalCount, "member")}`}</title>
              <circle r={radius} color={colourAt(index)} />
              <text dy="0.35em">{formatCount(members.totalCount)}</text>
              <text y={radius + LABEL_HEIGHT - 5}>{label}</text>
            </g>
          ))}
        </svg>
      </div>
      <p>
        {total > MOST_DRAWN && `The ${MOST_DRAWN} largest of ${formatCount(total)}. `}A circle counts its members, and a
        thicker line means more facts between two. Only the strongest ties are drawn until you choose one.
      </p>
    </div>
  );
}
