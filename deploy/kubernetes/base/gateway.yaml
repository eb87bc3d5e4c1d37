apiVersion: apps/v1
kind: Deployment
metadata: { name: gateway }
spec:
  selector: { matchLabels: { app.kubernetes.io/name: gateway } }
  strategy: { rollingUpdate: { maxUnavailable: 0 } }
  template:
    metadata: { labels: { app.kubernetes.io/name: gateway } }
    spec:
      automountServiceAccountToken: false
      containers:
        - name: exine
          image: exine
          args:
            - gateway
            - --drain-seconds=5
            - --pixel-memory-gb=6
            - --detector-server=detector:50051
            - --classifier-server=classifier:50051
            - --registration-server=registration:50051
          resources:
            requests: { cpu: "1", memory: 2Gi }
            limits: { cpu: "2", memory: 8Gi }
---
# Expose it by a load balancer that passes TLS through, since it checks the scanners' certificates.
apiVersion: v1
kind: Service
metadata: { name: gateway }
spec:
  selector: { app.kubernetes.io/name: gateway }
  ports: [{ name: grpc, port: 50051, appProtocol: grpc }]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: { name: gateway }
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: gateway }
  minReplicas: 2
  maxReplicas: 6
  metrics:
    - type: Resource
      resource: { name: cpu, target: { type: Utilization, averageUtilization: 70 } }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: gateway }
spec:
  maxUnavailable: 1
  selector: { matchLabels: { app.kubernetes.io/name: gateway } }
