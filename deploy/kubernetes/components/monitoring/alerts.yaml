apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata: { name: exine }
spec:
  groups:
    - name: exine
      rules:
        - alert: ExineDown
          expr: up{job="exine"} == 0 or absent(up{job="exine"})
          for: 5m
          labels: { severity: critical }
          annotations: { summary: An exine pod does not answer. }
        - alert: ExineFaults
          expr: |-
            sum by (service) (rate(exine_requests_total{code=~"INTERNAL|UNAVAILABLE|DATA_LOSS|FAILED_PRECONDITION"}[10m]))
              / sum by (service) (rate(exine_requests_total[10m])) > 0.01
          for: 5m
          labels: { severity: critical }
          annotations: { summary: Over 1% of requests fail through no fault of the caller. }
        - alert: ExineOverloaded
          expr: |-
            sum(rate(exine_requests_total{code="RESOURCE_EXHAUSTED"}[10m])) > 0
              or max(min_over_time(exine_queue_depth[10m])) > 20
          for: 10m
          labels: { severity: warning }
          annotations: { summary: Work is refused or waits. Add replicas. }
        - alert: ExineIncompleteSlides
          expr: sum(increase(exine_client_slides_total{status="incomplete"}[1h])) > 0
          labels: { severity: warning }
          annotations: { summary: A slide was not counted whole. }
        - alert: ExineManyUnknown
          expr: |-
            sum by (model) (increase(exine_classifier_grains_total{species="unknown"}[6h]))
              / (sum by (model) (increase(exine_classifier_grains_total[6h])) > 500) > 0.2
          for: 30m
          labels: { severity: warning }
          annotations: { summary: "Over a fifth of grains are unknown. Has a stain, an objective or the season changed?" }
