import type { EnvironmentSettings } from '../repo/settings.ts';

/** Whom one job signs in as: the keys that actions/cloud-login and the workflows read. */
export type Cloud = Record<string, string | number | undefined>;

export function cloudFor({ cloud }: EnvironmentSettings, role: 'plan' | 'apply'): Cloud {
  const { aws, google, azure, yandex } = cloud ?? {};
  return {
    'aws-role': aws?.[`${role}_role`],
    'aws-region': aws?.region,
    'aws-session-seconds': aws?.session_seconds,
    'google-provider': google?.workload_identity_provider,
    'google-service-account': google?.[`${role}_service_account`],
    'azure-client': azure?.[`${role}_client_id`],
    'azure-tenant': azure?.tenant_id,
    'azure-subscription': azure?.subscription_id,
    'yandex-service-account': yandex?.[`${role}_service_account`],
  };
}
