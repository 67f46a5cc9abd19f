/** The default of Graphiti's MCP server, so that an agent that switches finds its memory. */
export const DEFAULT_GROUP = "main";
