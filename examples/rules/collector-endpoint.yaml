bad:
  apiVersion: opentelemetry.io/v1beta1
  kind: OpenTelemetryCollector
  metadata: {name: demo}
  spec:
    config:
      receivers: {otlp: {protocols: {grpc: {}}}}
      exporters: {prometheus: {endpoint: 0.0.0.0}}
      service: {pipelines: {metrics: {receivers: [otlp], exporters: [prometheus]}}}
good:
  apiVersion: opentelemetry.io/v1beta1
  kind: OpenTelemetryCollector
  metadata: {name: demo}
  spec:
    config:
      receivers: {otlp: {protocols: {grpc: {}}}}
      exporters: {prometheus: {endpoint: "0.0.0.0:8889"}}
      service: {pipelines: {metrics: {receivers: [otlp], exporters: [prometheus]}}}
