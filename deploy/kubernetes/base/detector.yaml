apiVersion: apps/v1
kind: Deployment
metadata: { name: detector }
spec:
  selector: { matchLabels: { app.kubernetes.io/name: detector } }
  strategy: { rollingUpdate: { maxUnavailable: 0 } }
  template:
    metadata: { labels: { app.kubernetes.io/name: detector } }
    spec:
      automountServiceAccountToken: false
      containers:
        - name: exine
          image: exine
          args: [detector, --drain-seconds=5]
          resources:
            requests: { cpu: "2", memory: 1Gi }
            limits: { cpu: "2", memory: 2Gi }
          volumeMounts: [{ name: store, mountPath: /store, readOnly: true }]
      volumes:
        - name: store
          persistentVolumeClaim: { claimName: store, readOnly: true }
---
# Headless, so that a caller sees every replica and spreads its work over them.
apiVersion: v1
kind: Service
metadata: { name: detector }
spec:
  clusterIP: None
  selector: { app.kubernetes.io/name: detector }
  ports: [{ name: grpc, port: 50051, appProtocol: grpc }]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: { name: detector }
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: detector }
  minReplicas: 2
  maxReplicas: 12
  metrics:
    - type: Resource
      resource: { name: cpu, target: { type: Utilization, averageUtilization: 70 } }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: detector }
spec:
  maxUnavailable: 1
  selector: { matchLabels: { app.kubernetes.io/name: detector } }
