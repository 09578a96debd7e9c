export const en = {
  not_a_key_file:
    'This is not a Ludolog key file. Choose the file that “Save the secret key” made.',
  large_key_file:
    'This file is over 4 KiB, so it is not a key file. Choose the file that “Save the secret key” made.',
  damaged_key_file: 'This key file is damaged. Save it again on the other device.',
  newer_key_file: 'This key file is newer than the page. Reload the page.',
  key_of_another: 'This key belongs to another account, or to another server.',
  withdrawn_key: 'This key has been withdrawn, so it can no longer sign.',
};
