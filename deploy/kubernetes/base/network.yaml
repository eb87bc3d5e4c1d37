# Nothing in or out but DNS. The policies below each open one thing.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: closed }
spec:
  podSelector: {}
  policyTypes: [Ingress, Egress]
  egress:
    - to: [{ namespaceSelector: { matchLabels: { kubernetes.io/metadata.name: kube-system } } }]
      ports: [{ port: 53, protocol: UDP }, { port: 53, protocol: TCP }]
---
# Mutual TLS decides who gets further. Narrow this to your scanners' and admins' networks.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: callers }
spec:
  podSelector:
    matchExpressions: [{ key: app.kubernetes.io/name, operator: In, values: [gateway, trainer] }]
  ingress: [{ ports: [{ port: 50051 }] }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: from-gateway }
spec:
  podSelector:
    matchExpressions:
      - { key: app.kubernetes.io/name, operator: In, values: [detector, classifier, registration] }
  ingress:
    - from:
        - podSelector: { matchLabels: { app.kubernetes.io/name: gateway } }
      ports: [{ port: 50051 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: to-backends }
spec:
  podSelector: { matchLabels: { app.kubernetes.io/name: gateway } }
  policyTypes: [Egress]
  egress: [{ to: [{ podSelector: {} }], ports: [{ port: 50051 }] }]
---
# The trainer calls the Kubernetes API, and a training pod downloads its start weights. A policy
# cannot name either address, so narrow this to yours.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: training }
spec:
  podSelector:
    matchExpressions: [{ key: app.kubernetes.io/name, operator: In, values: [trainer, training] }]
  policyTypes: [Egress]
  egress: [{ ports: [{ port: 443 }, { port: 6443 }] }]
