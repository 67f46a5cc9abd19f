import { Box } from "@mantine/core";
import type { ReactNode } from "react";
import { useVocabulary } from "../shell/vocabulary.ts";

export function TypeDot({ type }: { type: string }): ReactNode {
  const colour = useVocabulary().colourOf(type);
  return <Box component="span" display="inline-block" flex="none" w={9} h={9} bdrs="50%" bg={colour} title={type} />;
}
