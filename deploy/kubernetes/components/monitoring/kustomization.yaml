# For the Prometheus Operator, and for Grafana's sidecar that loads dashboards from ConfigMaps.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources: [scraping.yaml, alerts.yaml]
configMapGenerator:
  - name: exine-dashboard
    files: [exine.json]
    options:
      disableNameSuffixHash: true
      labels: { grafana_dashboard: "1" }
