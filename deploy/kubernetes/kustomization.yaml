# Copy this file for your site. docs/deployment.md says what to fill in.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: exine
resources: [base]
# components: [components/cert-manager, components/monitoring, components/gpu, components/batch]
# images:
#   - { name: exine, newName: YOUR-REGISTRY/exine, newTag: 0.1.0 }
#   - { name: exine-train, newName: YOUR-REGISTRY/exine-train, newTag: 0.1.0 }
