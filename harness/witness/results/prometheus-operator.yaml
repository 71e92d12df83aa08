# Written by `make witness` with --record.
release: "v0.93.0"
kubernetes: v1.34.3
denyingFacts: 146
facts:
  Alertmanager/additional-args-name-refused-2: {outcome: not-shown, evidence: it takes a running pod}
  Alertmanager/alertmanager-additional-args-name-refused: {outcome: confirmed, evidence: a failure in its status}
  Alertmanager/alertmanager-memory-minimum: {outcome: confirmed, evidence: the server refuses its statefulsets}
  Alertmanager/alertmanager-mount-path-refused: {outcome: confirmed, evidence: the server refuses its statefulsets}
  Alertmanager/alertmanager-name-fits: {outcome: confirmed, evidence: the server refuses its statefulsets}
  Alertmanager/alertmanager-version-refused: {outcome: confirmed, evidence: a failure in its status}
  Alertmanager/alertmanager-volume-claim-template-name-allowed: {outcome: confirmed, evidence: the server refuses its statefulsets}
  Alertmanager/alertmanager-volumes-name-refused: {outcome: confirmed, evidence: the server refuses its statefulsets}
  Alertmanager/alertmanager-volumes-name-refused-without-storage: {outcome: confirmed, evidence: the server refuses its statefulsets}
  Alertmanager/config-maps-unique: {outcome: confirmed, evidence: the server refuses its statefulsets}
  Alertmanager/external-url-allowed: {outcome: not-shown, evidence: it takes a running pod}
  Alertmanager/port-name-fits: {outcome: confirmed, evidence: the server refuses its services}
  Alertmanager/requests-storage-required: {outcome: confirmed, evidence: the server refuses its statefulsets}
  Alertmanager/secrets-unique: {outcome: confirmed, evidence: the server refuses its statefulsets}
  Alertmanager/storage-forbidden: {outcome: confirmed, evidence: the server refuses its statefulsets}
  Alertmanager/volume-claim-template-name-fits: {outcome: confirmed, evidence: the server refuses its statefulsets}
  AlertmanagerConfig/mute-time-intervals-allowed: {outcome: confirmed, evidence: its webhook refuses it}
  AlertmanagerConfig/receiver-allowed: {outcome: confirmed, evidence: its webhook refuses it}
  AlertmanagerConfig/receiver-required: {outcome: confirmed, evidence: its webhook refuses it}
  AlertmanagerConfig/routes-refused: {outcome: confirmed, evidence: its webhook refuses it}
  AlertmanagerConfig/smarthost-allowed: {outcome: confirmed, evidence: its webhook refuses it}
  AlertmanagerConfig/url-required: {outcome: confirmed, evidence: a warning event}
  PodMonitor/pod-metrics-endpoints-basic-auth-forbidden: {outcome: confirmed, evidence: a warning event}
  PodMonitor/pod-metrics-endpoints-oauth2-forbidden: {outcome: confirmed, evidence: a warning event}
  PodMonitor/pod-metrics-endpoints-proxy-url-forbidden: {outcome: confirmed, evidence: a warning event}
  PodMonitor/pod-metrics-endpoints-proxy-url-required: {outcome: confirmed, evidence: a warning event}
  PodMonitor/pod-metrics-endpoints-scrape-timeout-maximum: {outcome: confirmed, evidence: a warning event}
  PodMonitor/pod-metrics-endpoints-username-required: {outcome: confirmed, evidence: a warning event}
  PodMonitor/pod-monitor-credentials-required: {outcome: confirmed, evidence: a warning event}
  PodMonitor/pod-monitor-key-secret-required: {outcome: confirmed, evidence: a warning event}
  PodMonitor/pod-monitor-modulus-minimum: {outcome: confirmed, evidence: a warning event}
  PodMonitor/pod-monitor-regex-syntax: {outcome: confirmed, evidence: a warning event}
  PodMonitor/pod-monitor-source-labels-forbidden: {outcome: confirmed, evidence: a warning event}
  PodMonitor/pod-monitor-target-label-required: {outcome: confirmed, evidence: a warning event}
  Probe/metric-relabelings-modulus-minimum: {outcome: confirmed, evidence: a warning event}
  Probe/metric-relabelings-source-labels-forbidden: {outcome: confirmed, evidence: a warning event}
  Probe/metric-relabelings-target-label-required: {outcome: confirmed, evidence: a warning event}
  Probe/probe-key-secret-required: {outcome: confirmed, evidence: a warning event}
  Probe/probe-regex-syntax: {outcome: confirmed, evidence: a warning event}
  Probe/prober-proxy-url-forbidden: {outcome: confirmed, evidence: a warning event}
  Probe/prober-proxy-url-required: {outcome: confirmed, evidence: a warning event}
  Probe/scrape-timeout-maximum: {outcome: confirmed, evidence: a warning event}
  Probe/static-config-required: {outcome: confirmed, evidence: a warning event}
  Probe/url-refused: {outcome: confirmed, evidence: a warning event}
  Probe/username-required: {outcome: confirmed, evidence: a warning event}
  Prometheus/additional-args-name-refused: {outcome: confirmed, evidence: a failure in its status}
  Prometheus/additional-args-name-refused-2: {outcome: not-shown, evidence: it takes a running pod}
  Prometheus/additional-args-name-refused-with-disable-compaction: {outcome: confirmed, evidence: a failure in its status}
  Prometheus/additional-args-name-refused-with-enable-features: {outcome: confirmed, evidence: a failure in its status}
  Prometheus/additional-args-name-refused-with-external-url: {outcome: confirmed, evidence: a failure in its status}
  Prometheus/additional-args-name-refused-with-version: {outcome: confirmed, evidence: a failure in its status}
  Prometheus/additional-args-name-refused-without-process-signal: {outcome: confirmed, evidence: a failure in its status}
  Prometheus/alerting-target-label-required: {outcome: confirmed, evidence: a failure in its status}
  Prometheus/authorization-forbidden: {outcome: confirmed, evidence: a failure in its status}
  Prometheus/azure-ad-forbidden: {outcome: confirmed, evidence: a failure in its status}
  Prometheus/config-maps-unique: {outcome: confirmed, evidence: the server refuses its statefulsets}
  Prometheus/default-unique: {outcome: confirmed, evidence: a failure in its status}
  Prometheus/name-fits: {outcome: confirmed, evidence: the server refuses its statefulsets}
  Prometheus/name-fits-with-shards: {outcome: confirmed, evidence: the server refuses its pods}
  Prometheus/name-fits-with-shards-2: {outcome: confirmed, evidence: the server refuses its pods}
  Prometheus/port-name-fits: {outcome: confirmed, evidence: the server refuses its services}
  Prometheus/prometheus-image-required: {outcome: confirmed, evidence: the server refuses its statefulsets}
  Prometheus/prometheus-mount-path-refused: {outcome: confirmed, evidence: the server refuses its statefulsets}
  Prometheus/prometheus-volume-claim-template-name-allowed: {outcome: confirmed, evidence: the server refuses its statefulsets}
  Prometheus/prometheus-volumes-name-refused: {outcome: confirmed, evidence: the server refuses its statefulsets}
  Prometheus/prometheus-volumes-name-refused-without-storage: {outcome: confirmed, evidence: the server refuses its statefulsets}
  Prometheus/remote-write-oauth2-forbidden: {outcome: confirmed, evidence: a failure in its status}
  Prometheus/requests-storage-required: {outcome: confirmed, evidence: the server refuses its statefulsets}
  Prometheus/scrape-timeout-maximum-with-service-monitor-selector: {outcome: confirmed, evidence: a failure in its status}
  Prometheus/sigv4-forbidden: {outcome: confirmed, evidence: a failure in its status}
  Prometheus/storage-forbidden: {outcome: confirmed, evidence: the server refuses its statefulsets}
  Prometheus/thanos-additional-args-name-refused: {outcome: confirmed, evidence: a failure in its status}
  Prometheus/thanos-sidecar-image-required: {outcome: confirmed, evidence: the server refuses its statefulsets}
  Prometheus/thanos-version-refused: {outcome: confirmed, evidence: a failure in its status}
  Prometheus/version-allowed: {outcome: confirmed, evidence: a failure in its status}
  Prometheus/volume-claim-template-name-fits: {outcome: confirmed, evidence: the server refuses its statefulsets}
  Prometheus/write-relabel-configs-target-label-required: {outcome: not-shown, evidence: it takes a running pod}
  PrometheusAgent/additional-args-name-refused-2: {outcome: not-shown, evidence: it takes a running pod}
  PrometheusAgent/additional-args-name-refused-with-enable-features: {outcome: confirmed, evidence: a failure in its status}
  PrometheusAgent/additional-args-name-refused-with-external-url: {outcome: confirmed, evidence: a failure in its status}
  PrometheusAgent/additional-args-name-refused-without-process-signal: {outcome: confirmed, evidence: a failure in its status}
  PrometheusAgent/authorization-forbidden: {outcome: confirmed, evidence: a failure in its status}
  PrometheusAgent/azure-ad-forbidden: {outcome: confirmed, evidence: a failure in its status}
  PrometheusAgent/config-maps-unique: {outcome: confirmed, evidence: the server refuses its statefulsets}
  PrometheusAgent/default-unique: {outcome: confirmed, evidence: a failure in its status}
  PrometheusAgent/mode-gate: {outcome: not-shown, evidence: it takes another install or cluster}
  PrometheusAgent/mount-path-refused-without-daemon-set: {outcome: confirmed, evidence: the server refuses its statefulsets}
  PrometheusAgent/name-fits-with-shards-3: {outcome: confirmed, evidence: the server refuses its pods}
  PrometheusAgent/name-fits-with-shards-4: {outcome: confirmed, evidence: the server refuses its pods}
  PrometheusAgent/name-fits-without-daemon-set: {outcome: confirmed, evidence: the server refuses its statefulsets}
  PrometheusAgent/port-name-fits: {outcome: confirmed, evidence: the server refuses its services}
  PrometheusAgent/prometheus-agent-additional-args-name-refused: {outcome: confirmed, evidence: a failure in its status}
  PrometheusAgent/prometheus-agent-scrape-timeout-maximum: {outcome: confirmed, evidence: a failure in its status}
  PrometheusAgent/prometheus-agent-volume-claim-template-name-allowed: {outcome: confirmed, evidence: the server refuses its statefulsets}
  PrometheusAgent/prometheus-agent-volumes-name-refused: {outcome: confirmed, evidence: the server refuses its statefulsets}
  PrometheusAgent/remote-write-oauth2-forbidden: {outcome: confirmed, evidence: a failure in its status}
  PrometheusAgent/requests-storage-required: {outcome: confirmed, evidence: the server refuses its statefulsets}
  PrometheusAgent/sigv4-forbidden: {outcome: confirmed, evidence: a failure in its status}
  PrometheusAgent/storage-forbidden: {outcome: confirmed, evidence: the server refuses its statefulsets}
  PrometheusAgent/version-allowed: {outcome: confirmed, evidence: a failure in its status}
  PrometheusAgent/volume-claim-template-name-fits: {outcome: confirmed, evidence: the server refuses its statefulsets}
  PrometheusAgent/volumes-name-refused-without-daemon-set: {outcome: confirmed, evidence: the server refuses its statefulsets}
  PrometheusAgent/write-relabel-configs-target-label-required: {outcome: not-shown, evidence: it takes a running pod}
  PrometheusRule/alert-forbidden: {outcome: confirmed, evidence: its webhook refuses it}
  PrometheusRule/alert-required: {outcome: confirmed, evidence: its webhook refuses it}
  PrometheusRule/alert-template-syntax: {outcome: confirmed, evidence: its webhook refuses it}
  PrometheusRule/expr-required: {outcome: confirmed, evidence: its webhook refuses it}
  PrometheusRule/for-forbidden: {outcome: confirmed, evidence: its webhook refuses it}
  ScrapeConfig/dns-sd-configs-port-required: {outcome: confirmed, evidence: a warning event}
  ScrapeConfig/probe-key-secret-required: {outcome: confirmed, evidence: a warning event}
  ScrapeConfig/proxy-url-forbidden: {outcome: confirmed, evidence: a warning event}
  ScrapeConfig/proxy-url-required: {outcome: confirmed, evidence: a warning event}
  ScrapeConfig/scrape-config-modulus-minimum: {outcome: confirmed, evidence: a warning event}
  ScrapeConfig/scrape-config-regex-syntax: {outcome: confirmed, evidence: a warning event}
  ScrapeConfig/scrape-config-scrape-timeout-maximum: {outcome: confirmed, evidence: a warning event}
  ScrapeConfig/scrape-config-source-labels-forbidden: {outcome: confirmed, evidence: a warning event}
  ScrapeConfig/scrape-config-target-label-required: {outcome: confirmed, evidence: a warning event}
  ScrapeConfig/username-required: {outcome: confirmed, evidence: a warning event}
  ServiceMonitor/endpoints-basic-auth-forbidden: {outcome: confirmed, evidence: a warning event}
  ServiceMonitor/endpoints-oauth2-forbidden: {outcome: confirmed, evidence: a warning event}
  ServiceMonitor/endpoints-scrape-timeout-maximum: {outcome: confirmed, evidence: a warning event}
  ServiceMonitor/endpoints-username-required: {outcome: confirmed, evidence: a warning event}
  ServiceMonitor/service-monitor-credentials-required: {outcome: confirmed, evidence: a warning event}
  ServiceMonitor/service-monitor-key-secret-required: {outcome: confirmed, evidence: a warning event}
  ServiceMonitor/service-monitor-modulus-minimum: {outcome: confirmed, evidence: a warning event}
  ServiceMonitor/service-monitor-regex-syntax: {outcome: confirmed, evidence: a warning event}
  ServiceMonitor/service-monitor-source-labels-forbidden: {outcome: confirmed, evidence: a warning event}
  ServiceMonitor/service-monitor-target-label-required: {outcome: confirmed, evidence: a warning event}
  ThanosRuler/additional-args-name-refused-2: {outcome: not-shown, evidence: it takes a running pod}
  ThanosRuler/alert-relabel-configs-name-required: {outcome: confirmed, evidence: the server refuses its statefulsets}
  ThanosRuler/object-storage-config-name-required: {outcome: confirmed, evidence: the server refuses its statefulsets}
  ThanosRuler/port-name-fits: {outcome: confirmed, evidence: the server refuses its services}
  ThanosRuler/query-config-name-required: {outcome: confirmed, evidence: the server refuses its statefulsets}
  ThanosRuler/query-endpoints-required: {outcome: confirmed, evidence: a failure in its status}
  ThanosRuler/requests-storage-required: {outcome: confirmed, evidence: the server refuses its statefulsets}
  ThanosRuler/storage-forbidden: {outcome: confirmed, evidence: the server refuses its statefulsets}
  ThanosRuler/thanos-ruler-additional-args-name-refused: {outcome: confirmed, evidence: a failure in its status}
  ThanosRuler/thanos-ruler-image-required: {outcome: confirmed, evidence: the server refuses its statefulsets}
  ThanosRuler/thanos-ruler-memory-minimum: {outcome: confirmed, evidence: the server refuses its statefulsets}
  ThanosRuler/thanos-ruler-mount-path-refused: {outcome: confirmed, evidence: the server refuses its statefulsets}
  ThanosRuler/thanos-ruler-name-fits: {outcome: confirmed, evidence: the server refuses its statefulsets}
  ThanosRuler/thanos-ruler-version-refused: {outcome: confirmed, evidence: a failure in its status}
  ThanosRuler/thanos-ruler-volume-claim-template-name-allowed: {outcome: confirmed, evidence: the server refuses its statefulsets}
  ThanosRuler/thanos-ruler-volumes-name-refused: {outcome: confirmed, evidence: the server refuses its statefulsets}
  ThanosRuler/tracing-config-name-required: {outcome: confirmed, evidence: the server refuses its statefulsets}
  ThanosRuler/volume-claim-template-name-fits: {outcome: confirmed, evidence: the server refuses its statefulsets}
