#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

typedef struct Device_T { int id; } *Device;
typedef struct { int sType; const void *pNext; } Base;
typedef struct { int sType; const void *pNext; const char *pName; uint32_t version; } AppInfo;
typedef struct {
	int sType; const void *pNext; uint32_t usage; const AppInfo *pApp;
	uint32_t nameCount; const char *const *ppNames; const float *pPriorities; uint32_t enabled;
} DeviceInfo;
typedef struct { char name[8]; uint32_t version; } Properties;

int createDevice(const DeviceInfo *info, const void *allocator, Device *device) {
	static struct Device_T one = {7};
	printf("usage %u enabled %u chain", info->usage, info->enabled);
	for (const Base *link = info->pNext; link; link = link->pNext) printf(" %d", link->sType);
	if (info->pApp) printf(" app %s %u", info->pApp->pName ? info->pApp->pName : "(null)", info->pApp->version);
	for (uint32_t i = 0; i < info->nameCount; i++) printf(" %s", info->ppNames[i]);
	if (info->pPriorities) printf(" priority %g", *info->pPriorities);
	printf("\n");
	*device = &one;
	return allocator ? -1 : 0;
}

int enumerate(uint32_t *count, Properties *list) {
	*count = 2;
	if (list) list[0] = (Properties){"short", 1}, memcpy(list[1].name, "allEight", 8), list[1].version = 'x';
	return 0;
}

static int deviceId(Device device) { return device->id; }
void (*getProcAddr(const char *name))(void) { return strcmp(name, "deviceId") ? NULL : (void (*)(void))deviceId; }
void mapMemory(void **data) { static float memory[4] = {1, 2, 3, 4}; *data = memory; }
int sum(const int *numbers, size_t count) { int total = 0; while (count--) total += *numbers++; return total; }
