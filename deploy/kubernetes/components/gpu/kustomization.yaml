# One NVIDIA GPU for each training Job, and for each replica of the detector and the classifier.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
patches:
  - target: { kind: Deployment, name: "detector|classifier" }
    patch: |-
      - { op: replace, path: /spec/template/spec/containers/0/image, value: exine-train }
      - { op: replace, path: /spec/template/spec/containers/0/resources/limits/memory, value: 6Gi }
      - { op: add, path: /spec/template/spec/containers/0/resources/limits/nvidia.com~1gpu, value: 1 }
  - target: { kind: HorizontalPodAutoscaler, name: "detector|classifier" }
    patch: |-
      - { op: replace, path: /spec/minReplicas, value: 1 }
      - { op: replace, path: /spec/maxReplicas, value: 2 }
  - target: { kind: PodTemplate, name: training }
    patch: |-
      - { op: add, path: /template/spec/containers/0/resources/limits/nvidia.com~1gpu, value: 1 }
      # On a GPU, ultralytics loads its data in processes, which need more than the default 64 MB.
      - { op: add, path: /template/spec/volumes/-, value: { name: shm, emptyDir: { medium: Memory, sizeLimit: 2Gi } } }
      - { op: add, path: /template/spec/containers/0/volumeMounts/-, value: { name: shm, mountPath: /dev/shm } }
