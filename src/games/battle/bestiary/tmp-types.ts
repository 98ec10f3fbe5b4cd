export interface SaveData {
  readonly dc: number;
  readonly ability: string;
  readonly half?: boolean;
}
export interface StatusData {
  readonly name: string;
  readonly turns?: number;
  readonly skip?: boolean;
  readonly exposed?: boolean;
  readonly disadvantage?: boolean;
  readonly bleed?: string;
  readonly avoid?: SaveData;
  readonly shake?: SaveData;
}
export interface StepData {
  readonly attack?: number;
  readonly damage?: string;
  readonly save?: SaveData;
  readonly times?: number;
  readonly targets?: number;
  readonly status?: StatusData;
  readonly then?: StepData;
}
export interface ActionData extends StepData {
  readonly name: string;
  readonly steps?: StepData[];
  readonly uses?: number;
  readonly per?: "rest";
  readonly recharge?: number;
  readonly bonus?: boolean;
}
export interface FighterData {
  readonly name: string;
  readonly health: number;
  readonly armor?: number;
  readonly attack?: number;
  readonly attacks?: number;
  readonly weapon?: string;
  readonly damage?: string;
  readonly initiative?: number;
  readonly saves?: Record<string, number>;
  readonly resist?: string[];
  readonly immune?: string[];
  readonly vulnerable?: string[];
  readonly regenerate?: number;
  readonly actions?: ActionData[];
  readonly leftOut?: string[];
}
