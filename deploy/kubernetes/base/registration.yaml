apiVersion: apps/v1
kind: Deployment
metadata: { name: registration }
spec:
  selector: { matchLabels: { app.kubernetes.io/name: registration } }
  strategy: { rollingUpdate: { maxUnavailable: 0 } }
  template:
    metadata: { labels: { app.kubernetes.io/name: registration } }
    spec:
      automountServiceAccountToken: false
      containers:
        - name: exine
          image: exine
          args: [registration, --drain-seconds=5, --pixel-memory-gb=3]
          resources:
            requests: { cpu: "500m", memory: 1Gi }
            limits: { cpu: "2", memory: 4Gi }
---
# Headless, so that a caller sees every replica and spreads its work over them.
apiVersion: v1
kind: Service
metadata: { name: registration }
spec:
  clusterIP: None
  selector: { app.kubernetes.io/name: registration }
  ports: [{ name: grpc, port: 50051, appProtocol: grpc }]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: { name: registration }
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: registration }
  minReplicas: 2
  maxReplicas: 6
  metrics:
    - type: Resource
      resource: { name: cpu, target: { type: Utilization, averageUtilization: 70 } }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: registration }
spec:
  maxUnavailable: 1
  selector: { matchLabels: { app.kubernetes.io/name: registration } }
