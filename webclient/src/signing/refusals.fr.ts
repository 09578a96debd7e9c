import type { en } from './refusals.en';

export const fr: typeof en = {
  not_a_key_file:
    'Ce n’est pas un fichier de clé Ludolog. Choisissez celui qu’a produit « Enregistrer la clé secrète ».',
  large_key_file:
    'Ce fichier dépasse 4 Kio, ce n’est donc pas un fichier de clé. Choisissez celui qu’a produit « Enregistrer la clé secrète ».',
  damaged_key_file: 'Ce fichier de clé est abîmé. Enregistrez-le de nouveau sur l’autre appareil.',
  newer_key_file: 'Ce fichier de clé est plus récent que la page. Rechargez la page.',
  key_of_another: 'Cette clé appartient à un autre compte, ou à un autre serveur.',
  withdrawn_key: 'Cette clé a été retirée, et ne peut plus signer.',
};
