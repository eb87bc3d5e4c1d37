apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata: { name: exine }
spec:
  jobLabel: app.kubernetes.io/part-of
  selector: { matchLabels: { app.kubernetes.io/part-of: exine } }
  podMetricsEndpoints: [{ port: metrics }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: prometheus }
spec:
  podSelector: {}
  ingress:
    - from: [{ namespaceSelector: { matchLabels: { kubernetes.io/metadata.name: monitoring } } }]
      ports: [{ port: 9464 }]
