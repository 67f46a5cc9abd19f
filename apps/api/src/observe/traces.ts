// Imported only when traces are configured.
import { defaultTextMapGetter, ROOT_CONTEXT, SpanKind, SpanStatusCode } from "@opentelemetry/api";
import { setGlobalErrorHandler, W3CTraceContextPropagator } from "@opentelemetry/core";
import { OTLPTraceExporter } from "@opentelemetry/exporter-trace-otlp-http";
import { detectResources, envDetector, resourceFromAttributes } from "@opentelemetry/resources";
import { BasicTracerProvider, BatchSpanProcessor } from "@opentelemetry/sdk-trace-base";
import type { FastifyBaseLogger } from "fastify";
import type { Tracer } from "./observe-requests.ts";

/** Sends a span for each request over OTLP/HTTP. The standard OTEL_ variables say where, and how to sample. */
export function openTracer(log: FastifyBaseLogger): Tracer {
  const warn = (error: unknown): void => log.warn({ err: error }, "traces could not be sent");
  setGlobalErrorHandler(warn);
  const provider = new BasicTracerProvider({
    resource: resourceFromAttributes({ "service.name": "erstwhile" }).merge(
      detectResources({ detectors: [envDetector] }),
    ),
    spanProcessors: [new BatchSpanProcessor(new OTLPTraceExporter())],
  });
  const tracer = provider.getTracer("erstwhile");
  const propagator = new W3CTraceContextPropagator();
  return {
    start: (request, route) => {
      const parent = propagator.extract(ROOT_CONTEXT, request.headers, defaultTextMapGetter);
      const span = tracer.startSpan(`${request.method} ${route}`.trim(), { kind: SpanKind.SERVER }, parent);
      return (status) => {
        const { operation, operationName, codes = [] } = request.outcome ?? {};
        span.setAttributes({
          "http.request.method": request.method,
          "http.route": route,
          "http.response.status_code": status,
          "graphql.operation.type": operation,
          "graphql.operation.name": operationName,
          "error.type": codes[0],
        });
        if (status >= 500 || codes.includes("INTERNAL_SERVER_ERROR") || codes.includes("UNAVAILABLE"))
          span.setStatus({ code: SpanStatusCode.ERROR });
        span.end();
      };
    },
    close: () => provider.shutdown().catch(warn),
  };
}
