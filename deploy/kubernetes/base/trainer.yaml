apiVersion: apps/v1
kind: Deployment
metadata: { name: trainer }
spec:
  replicas: 1
  strategy: { type: Recreate } # One process opens SQLite. Jobs run on meanwhile.
  selector: { matchLabels: { app.kubernetes.io/name: trainer } }
  template:
    metadata: { labels: { app.kubernetes.io/name: trainer } }
    spec:
      serviceAccountName: trainer
      containers:
        - name: exine
          image: exine-train
          args: [trainer, --admin=exine-admin, --job-template=training]
          resources:
            requests: { cpu: 100m, memory: 512Mi }
            limits: { cpu: "1", memory: 2Gi }
          volumeMounts:
            - { name: store, mountPath: /store }
            - { name: jobs, mountPath: /store/jobs }
      volumes:
        - name: store
          persistentVolumeClaim: { claimName: store }
        - name: jobs
          persistentVolumeClaim: { claimName: jobs }
---
apiVersion: v1
kind: Service
metadata: { name: trainer }
spec:
  selector: { app.kubernetes.io/name: trainer }
  ports: [{ name: grpc, port: 50051, appProtocol: grpc }]
---
# The pod of each training Job. The trainer adds the job's number as its argument.
apiVersion: v1
kind: PodTemplate
metadata: { name: training }
template:
  metadata:
    labels: { app.kubernetes.io/name: training, app.kubernetes.io/part-of: exine }
  spec:
    restartPolicy: Never
    automountServiceAccountToken: false
    enableServiceLinks: false
    securityContext:
      runAsNonRoot: true
      runAsUser: 65532
      runAsGroup: 65532
      fsGroup: 65532
      fsGroupChangePolicy: OnRootMismatch
      seccompProfile: { type: RuntimeDefault }
    containers:
      - name: exine
        image: exine-train
        command: [python, -m, exine_trainer.jobs.pod]
        resources:
          requests: { cpu: "4", memory: 6Gi }
          limits: { cpu: "4", memory: 12Gi }
        securityContext:
          allowPrivilegeEscalation: false
          readOnlyRootFilesystem: true
          capabilities: { drop: [ALL] }
        volumeMounts:
          - { name: store, mountPath: /store }
          - { name: tmp, mountPath: /tmp }
    volumes:
      - name: store
        persistentVolumeClaim: { claimName: store }
      - name: tmp
        emptyDir: { sizeLimit: 4Gi }
---
apiVersion: v1
kind: ServiceAccount
metadata: { name: trainer }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: { name: trainer }
rules:
  - { apiGroups: [batch], resources: [jobs], verbs: [create, get, delete] }
  - { apiGroups: [""], resources: [podtemplates], resourceNames: [training], verbs: [get] }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: { name: trainer }
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: Role, name: trainer }
subjects: [{ kind: ServiceAccount, name: trainer }]
