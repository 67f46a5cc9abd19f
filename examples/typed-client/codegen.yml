schema: typed-client/schema.graphql
documents: typed-client/operations.graphql
generates:
  typed-client/generated.ts:
    plugins: [typescript-operations, typed-document-node]
    config:
      scalars: { DateTime: string, Date: string, Long: number, JSON: unknown }
      strictScalars: true
      useTypeImports: true
