import type { ReactNode } from "react";
import { useOperation } from "../api/client.ts";
import { EntityNameDocument } from "../api/generated.ts";
import { useGo } from "../shell/links.tsx";
import { useAddress, useScope } from "../shell/scope.ts";
import { useScreen } from "../shell/screens.ts";
import { describeClock } from "../time/dates.ts";
import { Failure, Loading, Notice } from "../ui/notice.tsx";

/** Says why an id names nothing at the clocks. */
export function MissingEntity({ id }: { id: string }): ReactNode {
  const { group, knownAt } = useScope();
  const [, setAddress] = useAddress();
  const [go, screen] = [useGo(), useScreen()];
  const { data, error } = useOperation(EntityNameDocument, { group, id });
  if (error) return <Failure what="this entity" error={error} />;
  if (!data) return <Loading what="this entity" />;
  if (data.entity && knownAt !== null) {
    return (
      <Notice
        title={`${data.entity.name} was not known yet`}
        action={{ label: "Show what is known now", run: () => void setAddress({ knownAt: null }) }}
      >
        Nothing had been recorded about this entity at {describeClock(knownAt)}.
      </Notice>
    );
  }
  return (
    <Notice title="No such entity" action={{ label: "Browse this group", run: () => go(screen) }}>
      The group “{group}” has no entity with the id “{id}”.
    </Notice>
  );
}
