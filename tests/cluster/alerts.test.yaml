rule_files: [rules.yaml]
tests:
  - name: a healthy day raises nothing
    interval: 1m
    input_series:
      - { series: 'up{job="exine"}', values: 1x90 }
      - { series: 'exine_requests_total{service="gateway", code="OK"}', values: 0+100x90 }
      - { series: 'exine_requests_total{service="gateway", code="INVALID_ARGUMENT"}', values: 0+50x90 }
      - { series: exine_queue_depth, values: 0 50 0 50 0 50 0x90 }
      - { series: 'exine_client_slides_total{status="incomplete"}', values: 0x90 }
      - { series: 'exine_classifier_grains_total{model="lab", species="oak"}', values: 0+95x90 }
      - { series: 'exine_classifier_grains_total{model="lab", species="unknown"}', values: 0+5x90 }
    promql_expr_test:
      - { expr: ALERTS, eval_time: 60m, exp_samples: [] }
  - name: a bad day raises each alert
    interval: 1m
    input_series:
      - { series: 'up{job="exine"}', values: 0x90 }
      - { series: 'exine_requests_total{service="gateway", code="OK"}', values: 0+100x90 }
      - { series: 'exine_requests_total{service="gateway", code="UNAVAILABLE"}', values: 0+5x90 }
      - { series: exine_queue_depth, values: 50x90 }
      - { series: 'exine_client_slides_total{status="incomplete"}', values: 0x30 1x60 }
      - { series: 'exine_classifier_grains_total{model="lab", species="oak"}', values: 0+60x90 }
      - { series: 'exine_classifier_grains_total{model="lab", species="unknown"}', values: 0+40x90 }
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 60m
        exp_samples:
          - { labels: '{alertname="ExineDown"}', value: 1 }
          - { labels: '{alertname="ExineFaults"}', value: 1 }
          - { labels: '{alertname="ExineOverloaded"}', value: 1 }
          - { labels: '{alertname="ExineIncompleteSlides"}', value: 1 }
          - { labels: '{alertname="ExineManyUnknown"}', value: 1 }
