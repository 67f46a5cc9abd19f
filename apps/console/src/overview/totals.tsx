import type { ReactNode } from "react";
import { useOperation } from "../api/client.ts";
import { PendingCountDocument, type TotalsQuery } from "../api/generated.ts";
import { ScreenLink } from "../shell/links.tsx";
import { useScope } from "../shell/scope.ts";
import type { ScreenName } from "../shell/screens.ts";
import { useVocabulary } from "../shell/vocabulary.ts";
import { Card } from "../ui/page.tsx";
import { counted, formatCount, humanise } from "../ui/words.ts";
import classes from "./overview.module.css";

export function Tiles({ totals }: { totals: TotalsQuery | undefined }): ReactNode {
  const { group, asOf } = useScope();
  const pending = useOperation(PendingCountDocument, { group }).data?.reviewQueue.totalCount;
  const { types, relations } = totals?.groupCounts ?? {};
  const ever = relations?.reduce((sum, { countAtAnyTime }) => sum + countAtAnyTime, 0);
  const tiles: [ScreenName, string, number | undefined, string?][] = [
    [
      "explore",
      "Entities",
      types?.reduce((sum, { count }) => sum + count, 0),
      types && `of ${counted(types.length, "type")}`,
    ],
    [
      "changes",
      asOf === null ? "Facts true now" : "Facts true then",
      relations?.reduce((sum, { count }) => sum + count, 0),
      ever === undefined ? undefined : `${formatCount(ever)} at any time`,
    ],
    ["episodes", "Episodes", totals?.episodes.totalCount],
    ["communities", "Communities", totals?.communities.totalCount],
    ["review", "To review", pending],
  ];
  return (
    <div className={classes.tiles}>
      {tiles.map(([screen, label, count, note]) => (
        <ScreenLink key={screen} to={screen} className={classes.tile}>
          <span>{label}</span> <strong>{count === undefined ? "…" : formatCount(count)}</strong> <small>{note}</small>
        </ScreenLink>
      ))}
    </div>
  );
}

export function Breakdown({ totals: { groupCounts } }: { totals: TotalsQuery }): ReactNode {
  const { colourOf } = useVocabulary();
  const relations = groupCounts.relations.filter(({ count }) => count > 0);
  return (
    <div className={classes.pair}>
      <Bars
        title="Entities by type"
        bars={groupCounts.types.map(({ type, count }) => ({ label: type, count, colour: colourOf(type) }))}
      />
      <Bars
        title="Facts by relation"
        bars={relations.map(({ relation, count }) => ({ label: humanise(relation), count }))}
      />
    </div>
  );
}

const MOST_BARS = 8;

function Bars({
  title,
  bars,
}: {
  title: string;
  bars: { label: string; count: number; colour?: string }[];
}): ReactNode {
  const most = Math.max(...bars.map(({ count }) => count));
  return (
    <Card title={title} actions={bars.length > MOST_BARS && <ScreenLink to="ontology">All {bars.length}</ScreenLink>}>
      {bars.length === 0 && <p className={classes.quiet}>None at these clocks.</p>}
      {bars.slice(0, MOST_BARS).map(({ label, count, colour }) => (
        <div key={label} className={classes.bar}>
          <span title={label}>{label}</span>
          <i style={{ width: `${(100 * count) / most}%`, background: colour }} />
          <small>{formatCount(count)}</small>
        </div>
      ))}
    </Card>
  );
}
