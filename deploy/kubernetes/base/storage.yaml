# Models and data sets. Serving mounts it read-only.
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: store }
spec:
  accessModes: [ReadWriteMany]
  resources: { requests: { storage: 50Gi } }
---
# The trainer's SQLite, whose locks do not work over a network file system.
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: jobs }
spec:
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 1Gi } }
