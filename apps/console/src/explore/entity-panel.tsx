import { Anchor, CloseButton, Group, Title } from "@mantine/core";
import type { ReactNode } from "react";
import { useOperation } from "../api/client.ts";
import { EntitySummaryDocument } from "../api/generated.ts";
import { MissingEntity } from "../entities/missing-entity.tsx";
import { TypeDot } from "../entities/type-dot.tsx";
import { ScreenLink } from "../shell/links.tsx";
import { useScope } from "../shell/scope.ts";
import { Failure, Loading } from "../ui/notice.tsx";
import { Properties } from "../ui/properties.tsx";
import { attributePairs } from "../ui/words.ts";
import { BranchList } from "./branch-list.tsx";
import classes from "./explore.module.css";
import { FactTable } from "./fact-table.tsx";
import { filterOf } from "./requests.ts";
import type { Drawn } from "./scene.ts";
import { useCentreOn, useView } from "./view.ts";

/** The centre, or the entity that was picked in the graph. */
export function EntityPanel({ id, drawn }: { id: string; drawn: Drawn | undefined }): ReactNode {
  const [view, setView] = useView();
  const centreOn = useCentreOn();
  const variables = { ...useScope(), id, where: filterOf(view, [id]) };
  // Counting a hub's facts takes longer than drawing some, so the graph goes first.
  const { data, error } = useOperation(EntitySummaryDocument, variables, {
    keepWhileSame: ["id"],
    enabled: drawn !== undefined,
  });
  if (error) return <Failure what="this entity" error={error} />;
  if (!data) return <Loading what="this entity" />;
  const { entity } = data;
  if (!entity) return <MissingEntity id={id} />;

  const aliases = entity.aliases.filter((alias) => alias !== entity.name);
  const rows = attributePairs(entity.attributes);
  if (aliases.length > 0) rows.unshift(["Also called", aliases.join(" · ")]);
  return (
    <>
      <div className={classes.heading}>
        <div>
          <Group gap={6} c="dimmed" fz="xs" h={22}>
            <TypeDot type={entity.type} /> {entity.type}
            {view.node !== null && (
              <CloseButton
                size="sm"
                ml="auto"
                aria-label="Back to the centre"
                onClick={() => setView({ node: null })}
              />
            )}
          </Group>
          <Title order={1} fz={19} lineClamp={3}>
            {entity.name}
          </Title>
          <Group gap="2px 14px" fz="xs" mt={2}>
            <ScreenLink to="entity" with={{ entity: entity.id }}>
              Timeline and sources
            </ScreenLink>
            {view.node !== null && (
              <>
                <Anchor component="button" inherit onClick={() => centreOn(entity.id)}>
                  Centre on it
                </Anchor>
                <Anchor
                  component="button"
                  inherit
                  onClick={() => setView({ to: entity.id, node: null, fact: null }, { history: "push" })}
                >
                  Paths to it
                </Anchor>
              </>
            )}
          </Group>
        </div>
        <Properties rows={rows} />
      </div>
      {drawn && <BranchList entity={entity} shown={drawn.shown} />}
      <FactTable entity={entity} />
    </>
  );
}
