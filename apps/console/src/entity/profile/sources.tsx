import type { ReactNode } from "react";
import { usePages } from "../../api/client.ts";
import { type EntityLabelFragment, EntityMentionsDocument } from "../../api/generated.ts";
import { originOf, titleOf } from "../../episodes/wording.ts";
import { ScreenLink } from "../../shell/links.tsx";
import { useScope } from "../../shell/scope.ts";
import { Failure, Loading } from "../../ui/notice.tsx";
import { Card, ShowMore } from "../../ui/page.tsx";
import { counted } from "../../ui/words.ts";
import classes from "../entity.module.css";

export function Sources({ entity }: { entity: EntityLabelFragment }): ReactNode {
  const { group, knownAt } = useScope();
  const pages = usePages(
    EntityMentionsDocument,
    { group, knownAt, id: entity.id, first: 6 },
    (result) => result.entity?.entityMentions,
    {
      keepWhileSame: ["id"],
    },
  );
  const total = pages.data?.entity?.entityMentions.totalCount;
  return (
    <Card flush title="Sources" hint={total !== undefined && counted(total, "mention")}>
      {pages.error ? <Failure what="the sources" error={pages.error} /> : !pages.data && <Loading what="the sources" />}
      <ul className={classes.items}>
        {pages.nodes.map(({ id, name, episode }) => (
          <li key={id}>
            <ScreenLink to="episodes" with={{ episode: episode.id }}>
              {titleOf(episode)}
            </ScreenLink>
            <small>
              {originOf(episode)}
              {name !== entity.name && ` · as “${name}”`}
            </small>
          </li>
        ))}
      </ul>
      <ShowMore pages={pages} total={total} />
    </Card>
  );
}
