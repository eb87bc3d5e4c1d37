# A template that never runs by itself: kubectl create job tonight --from=cronjob/batch
# Each pod analyses its share of /slides/in, and the last to end writes the one summary.
apiVersion: batch/v1
kind: CronJob
metadata: { name: batch }
spec:
  suspend: true
  schedule: "0 1 * * *"
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      completionMode: Indexed
      completions: 8 # The same as --shards.
      parallelism: 8
      backoffLimitPerIndex: 2
      template:
        metadata:
          labels: { app.kubernetes.io/name: batch, app.kubernetes.io/part-of: exine }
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
              image: exine
              command: [exine, analyze]
              args: [/slides/in, --out=/slides/results, --shards=8]
              resources:
                requests: { cpu: "2", memory: 2Gi }
                limits: { cpu: "2", memory: 8Gi }
              securityContext:
                allowPrivilegeEscalation: false
                readOnlyRootFilesystem: true
                capabilities: { drop: [ALL] }
              volumeMounts:
                - { name: slides, mountPath: /slides }
                - { name: store, mountPath: /store, readOnly: true }
                - { name: tmp, mountPath: /tmp }
          volumes:
            - name: slides
              persistentVolumeClaim: { claimName: slides }
            - name: store
              persistentVolumeClaim: { claimName: store, readOnly: true }
            - name: tmp
              emptyDir: { sizeLimit: 1Gi }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: slides }
spec:
  accessModes: [ReadWriteMany]
  resources: { requests: { storage: 500Gi } }
