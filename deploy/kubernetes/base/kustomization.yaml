apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - namespace.yaml
  - storage.yaml
  - detector.yaml
  - classifier.yaml
  - registration.yaml
  - gateway.yaml
  - trainer.yaml
  - network.yaml
labels:
  - pairs: { app.kubernetes.io/part-of: exine }
    includeTemplates: true
patches:
  - path: every-service.yaml
    target: { kind: Deployment }
