# What all five Deployments share.
apiVersion: apps/v1
kind: Deployment
metadata: { name: any }
spec:
  template:
    spec:
      enableServiceLinks: false
      # Longer than --drain-seconds and --grace-seconds together.
      terminationGracePeriodSeconds: 630
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        fsGroup: 65532
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: exine
          command: [exine, serve, --host=0.0.0.0, --port=50051, --health-port=8081, --metrics-port=9464]
          env:
            - { name: EXINE_TLS, value: /tls }
          ports:
            - { name: grpc, containerPort: 50051 }
            - { name: health, containerPort: 8081 }
            - { name: metrics, containerPort: 9464 }
          startupProbe: { grpc: { port: 8081 }, periodSeconds: 2, failureThreshold: 60 }
          readinessProbe: { grpc: { port: 8081 }, periodSeconds: 5, timeoutSeconds: 3 }
          # Not gRPC health, which says "not serving" while the last scans finish.
          livenessProbe: { httpGet: { port: metrics, path: /metrics }, periodSeconds: 20, timeoutSeconds: 10 }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: tls, mountPath: /tls, readOnly: true }
            - { name: tmp, mountPath: /tmp }
      volumes:
        - name: tls
          secret: { secretName: exine-tls, defaultMode: 0440 }
        - name: tmp
          emptyDir: { sizeLimit: 4Gi }
