import { Stack } from "@mantine/core";
import type { ReactNode } from "react";
import type { DecisionInFullFragment, InvalidationSideFragment } from "../api/generated.ts";
import { EntityLink } from "../entities/entity-link.tsx";
import { dateRows } from "../facts/period.ts";
import { useVocabulary } from "../shell/vocabulary.ts";
import { Card } from "../ui/page.tsx";
import { Properties } from "../ui/properties.tsx";
import { Columns } from "../ui/split.tsx";
import { attributePairs } from "../ui/words.ts";
import { asItStands, asPreviewed, asStated } from "./lanes.ts";
import { Quote } from "./quote.tsx";
import { Timeline } from "./timeline.tsx";
import { WhatIf } from "./what-if.tsx";
import { describeClaim } from "./wording.ts";

export function Invalidation({ decision, live }: { decision: DecisionInFullFragment; live: boolean }): ReactNode {
  const tie = decision.rule === "TIE";
  const moment = decision.effectiveAt;
  return (
    <>
      <Columns>
        <Side title={tie ? "First" : "Old"} side={decision.loser} />
        <Side title={tie ? "Second" : "New"} side={decision.winner} />
      </Columns>
      <Columns wide>
        <Card title="Timeline" hint="Not to scale. The tick is where they meet">
          <Timeline
            moment={moment}
            states={[
              ["As stated", asStated(decision)],
              ["As it stands", asItStands(decision)],
            ]}
          />
        </Card>
        {live && (
          <WhatIf decision={decision}>
            {(preview) => <Timeline moment={moment} states={[["It would be", asPreviewed(decision, preview)]]} />}
          </WhatIf>
        )}
      </Columns>
    </>
  );
}

function Side({ title, side }: { title: string; side: InvalidationSideFragment | null }): ReactNode {
  const { isEvent } = useVocabulary();
  if (!side?.claim) return <Card title={title}>Its source has been erased.</Card>;
  const { claim, fact } = side;
  const dates = dateRows(claim, isEvent(claim.relation));
  return (
    <Card title={title} hint={describeClaim(claim)}>
      <Stack gap="xs">
        <Quote claim={claim} />
        <Properties
          rows={[
            ...(claim.kind === "ENDING" ? dates.slice(-1) : dates),
            ...attributePairs(claim.attributes),
            ...(fact ? [["About", <EntityLink key="subject" entity={fact.subject} />] as const] : []),
          ]}
        />
      </Stack>
    </Card>
  );
}
