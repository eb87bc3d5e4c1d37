# An authority of exine's own. Whatever it signs may analyse, so share it with nothing else.
apiVersion: cert-manager.io/v1
kind: Issuer
metadata: { name: self-signed }
spec: { selfSigned: {} }
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata: { name: authority }
spec:
  isCA: true
  commonName: exine-authority
  secretName: exine-authority
  duration: 87600h
  privateKey: { algorithm: ECDSA, rotationPolicy: Never }
  issuerRef: { name: self-signed }
---
apiVersion: cert-manager.io/v1
kind: Issuer
metadata: { name: exine }
spec: { ca: { secretName: exine-authority } }
---
# Add the names by which scanners and admins reach the gateway and the trainer.
apiVersion: cert-manager.io/v1
kind: Certificate
metadata: { name: services }
spec:
  commonName: exine-services
  secretName: exine-tls
  dnsNames: [detector, classifier, registration, gateway, trainer, localhost]
  usages: [server auth, client auth, digital signature]
  privateKey: { algorithm: ECDSA, rotationPolicy: Always }
  issuerRef: { name: exine }
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata: { name: admin }
spec:
  commonName: exine-admin
  secretName: exine-admin-tls
  usages: [client auth, digital signature]
  privateKey: { algorithm: ECDSA }
  issuerRef: { name: exine }
---
# Make one like this for each scanner.
apiVersion: cert-manager.io/v1
kind: Certificate
metadata: { name: scanner-1 }
spec:
  commonName: scanner-1
  secretName: scanner-1-tls
  usages: [client auth, digital signature]
  privateKey: { algorithm: ECDSA }
  issuerRef: { name: exine }
