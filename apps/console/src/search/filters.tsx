import { Button, NativeSelect } from "@mantine/core";
import type { ReactNode } from "react";
import { useOperation } from "../api/client.ts";
import { SearchCentreDocument, SearchChoicesDocument, type SearchRecipe, type Validity } from "../api/generated.ts";
import { SOURCES } from "../episodes/wording.ts";
import { useScope } from "../shell/scope.ts";
import { Filter, optionsOf, Toolbar } from "../ui/split.tsx";
import { humanise } from "../ui/words.ts";
import { RECIPES, useSearchView, VALIDITIES } from "./view.ts";

export function Filters(): ReactNode {
  const [view, setView] = useSearchView();
  const ontology = useOperation(SearchChoicesDocument, {}).data?.ontology;
  const centre = useOperation(
    SearchCentreDocument,
    { ...useScope(), id: view.near ?? "" },
    { enabled: view.near !== null },
  );
  const near = `Near ${centre.data?.entity?.name ?? "an entity"}`;
  return (
    <Toolbar>
      <NativeSelect
        size="xs"
        aria-label="Recipe"
        data={optionsOf(RECIPES)}
        value={view.recipe}
        onChange={({ currentTarget }) => setView({ recipe: currentTarget.value as SearchRecipe })}
      />
      <NativeSelect
        size="xs"
        aria-label="Which facts"
        data={optionsOf(VALIDITIES)}
        value={view.validity}
        onChange={({ currentTarget }) => setView({ validity: currentTarget.value as Validity })}
      />
      <Filter
        label="Relation"
        searchable
        value={view.relation}
        options={ontology?.relations.map(({ name }) => ({ value: name, label: humanise(name) })) ?? []}
        onChange={(relation) => setView({ relation })}
      />
      <Filter
        label="Entity type"
        searchable
        value={view.type}
        options={ontology?.entities.map(({ name }) => ({ value: name, label: name })) ?? []}
        onChange={(type) => setView({ type })}
      />
      <Filter
        label="Episode kind"
        value={view.source}
        options={optionsOf(SOURCES)}
        onChange={(source) => setView({ source })}
      />
      {view.near !== null && (
        <Button
          variant="default"
          size="xs"
          maw={280}
          aria-label={`${near}. Clear`}
          onClick={() => setView({ near: null })}
        >
          {near} ×
        </Button>
      )}
    </Toolbar>
  );
}
